# Two worlds that silently skip one action in 200, so the robots keep losing their place.
seed: 1
max-ticks: 200000
robots:
  - name: register
    world: {type: register, size: 32, skip: 0.005}
  - name: radio
    world: {type: car-radio, skip: 0.005}

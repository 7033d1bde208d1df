# The five worlds of Schapire's thesis, with a robot in each.
seed: 1
max-ticks: 1000000
robots:
  - name: little-prince
    world: {type: little-prince}
  - name: car-radio
    world: {type: car-radio}
  - name: grid
    world: {type: grid, size: 5}
  - name: rubiks-cube
    world: {type: rubiks-cube}
  - name: register
    world: {type: register, size: 32}

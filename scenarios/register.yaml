# A robot rotates and flips a 32-bit register, seeing one bit at a time.
seed: 1
max-ticks: 1000000
robots:
  - name: register
    world: {type: register, size: 32}

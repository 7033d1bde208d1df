# The grid with a spin action, which leaves the robot facing a random way.
seed: 1
max-ticks: 200000
robots:
  - name: grid
    world: {type: grid, size: 5, spin: true}

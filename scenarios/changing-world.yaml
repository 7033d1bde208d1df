# Two worlds that change a little at tick 20,000, long after their robots have learned them.
seed: 1
max-ticks: 40000
until: max-ticks
robots:
  - name: cube
    world: {type: rubiks-cube, change-at: 20000}
  - name: grid
    world: {type: grid, change-at: 20000}

# A robot walks on and paints a 5 x 5 torus, seeing one square at a time.
seed: 1
max-ticks: 1000000
robots:
  - name: grid
    world: {type: grid, size: 5}

# A robot learns three random shuffles of 100 cells, seeing only the first cell.
seed: 1
max-ticks: 1000000
robots:
  - name: permutation
    world: {type: random-permutation, size: 100}

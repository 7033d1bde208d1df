# A robot learns Rubik's Cube while it sees only three of the 54 tiles.
seed: 1
max-ticks: 1000000
robots:
  - name: cube
    world: {type: rubiks-cube}

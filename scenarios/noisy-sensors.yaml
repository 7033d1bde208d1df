# Rubik's Cube with perfect sensors, and with one value in 20 or in 10 read wrongly.
seed: 1
max-ticks: 200000
robots:
  - name: clean
    world: {type: rubiks-cube}
  - name: noise-5
    world: {type: rubiks-cube, noise: 0.05}
  - name: noise-10
    world: {type: rubiks-cube, noise: 0.1}

# A night's run: 10^9 ticks each, with one world that changes on the way. Stop it at any time, and go on with `wander resume`.
until: max-ticks
max-ticks: 1e9
max-seconds: 43200
robots:
  - name: cube
    world: rubiks-cube
  - name: noisy-register
    world: {type: register, noise: 0.02}
  - name: changing-grid
    world: {type: grid, change-at: 5e7}

# A register with no end: no model can be exact, so the robot never converges.
seed: 1
max-ticks: 5000
until: max-ticks
robots:
  - name: tape
    world: {type: endless-register}

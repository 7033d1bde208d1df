# The car radio with an on-off switch that disables every other control.
seed: 1
max-ticks: 200000
robots:
  - name: radio
    world: {type: switched-radio}

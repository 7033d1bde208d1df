# A robot works out a car radio's seek and preset buttons by ear.
seed: 1
max-ticks: 100000
robots:
  - name: radio
    world: {type: car-radio}

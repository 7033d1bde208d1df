# A robot walks round the Little Prince's planet, past a rose and a volcano.
seed: 1
max-ticks: 100000
robots:
  - name: prince
    world: {type: little-prince}

# Planning opens a lock that random actions cannot. Both robots in a lock reason in the same way about what they see.
# The planners end with a class for each variable; the others never get far enough to tell them all apart.
seed: 1
max-ticks: 20000
until: max-ticks
robots:
  - name: columns-planned
    world: {type: column-lock, size: 80}
    learner: {type: visible}
  - name: columns-random
    world: {type: column-lock, size: 80}
    learner: {type: visible, experiments: random}
  - name: combination-planned
    world: {type: combination-lock, size: 40}
    learner: {type: visible}
  - name: combination-random
    world: {type: combination-lock, size: 40}
    learner: {type: visible, experiments: random}

# Every learner on one chart, each with a 4-bit register. The visible learner needs a sensor on every variable, so it
# has a lock with the same diversity, 8. The oracle and angluin-schapire learners have a teacher.
seed: 1
robots:
  - name: auto
    world: {type: register, size: 4}
    learner: {type: auto}
  - name: diversity
    world: {type: register, size: 4}
    learner: {type: diversity}
  - name: states
    world: {type: register, size: 4}
    learner: {type: states}
  - name: oracle
    world: {type: register, size: 4}
    learner: {type: oracle}
  - name: permutation
    world: {type: register, size: 4}
    learner: {type: permutation}
  - name: periodic
    world: {type: register, size: 4}
    learner: {type: periodic}
  - name: angluin-schapire
    world: {type: register, size: 4}
    learner: {type: angluin-schapire}
  - name: homing
    world: {type: register, size: 4}
    learner: {type: homing}
  - name: visible
    world: {type: combination-lock, size: 8}
    learner: {type: visible}

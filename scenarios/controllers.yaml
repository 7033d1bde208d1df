# Worlds in which a small controller decides how the values move.
robots:
  - world: {type: queue, size: 12}
  - world: {type: store, size: 5}
  - world: {type: switched, part: rubiks-cube}

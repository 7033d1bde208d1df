# A room of coloured squares, where a step into the wall does nothing.
seed: 1
max-ticks: 200000
robots:
  - name: room
    world: {type: walled-room, size: 5}

# Worlds that are too large to learn whole. The robots find the parts unaided.
robots:
  - name: clients
    world:
      type: combined
      parts: [{type: file, path: machines/file-client.dot}]
      times: 6
  - name: bench
    world:
      type: combined
      wiring: panel
      parts: [rubiks-cube, {type: random-mealy, size: 15, actions: 3, values: 3}]
  - name: workshop
    world: {type: workshop, size: 6, tools: 2}

# The door opens only for a robot that has fetched the key.
robots:
  - name: door-and-key
    goal: {here: goal}
    world:
      type: map
      moves: compass
      senses: [here, ahead, left]
      map: |
        #######
        #@.#.g#
        #.rd..#
        #k.#b*#
        #######

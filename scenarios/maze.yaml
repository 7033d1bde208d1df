# The robot sees only the square ahead and the one that it stands on. From the goal it goes back to the start.
robots:
  - name: maze
    goal: {here: goal}
    world:
      type: map
      map: |
        #########
        #>..#..g#
        #.#.#.#.#
        #r#..b#.#
        #.###.#.#
        #..y#..*#
        #########

# A robot learns Redis's transactions. It writes the key 'wander', so give it a server of its own:
#   redis-server --port 16379 --bind 127.0.0.1 --save ''
robots:
  - name: redis
    world:
      type: socket
      address: 127.0.0.1:16379
      last-line: '.*'       # Redis sends each answer in one piece
      mask: ['^\*\d.*']     # a commit lists a result for each queued command
      actions:
        begin: MULTI
        watch: WATCH wander
        write: SET wander 1
        nonsense: NONSENSE
        commit: EXEC
        abort: DISCARD

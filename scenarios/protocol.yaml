# A robot learns a mail server of 13 states by talking to it in one unbroken session.
# Three failed logins get it banned, so it is given a restart. Take that line out to see it trapped.
seed: 1
robots:
  - name: mail-server
    world:
      type: file
      path: machines/mail-server.dot
      restart-action: restart

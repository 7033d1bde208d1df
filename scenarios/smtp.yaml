# A robot learns the order of an SMTP server's commands. It sends no mail. Start a server for it with:
#   aiosmtpd -n -l 127.0.0.1:18025
robots:
  - name: smtp
    world:
      type: socket
      address: 127.0.0.1:18025
      last-line: '\d{3}( .*)?'
      actions:
        hello: EHLO client.example
        mail: MAIL FROM:<a@client.example>
        to: RCPT TO:<b@server.example>
        reset: RSET
        quit: QUIT

# A robot learns an external program, VendingMachine.java, over its standard input and output.
seed: 1
max-ticks: 100000
robots:
  - name: vending
    world:
      type: process
      command: [java, VendingMachine.java]
      actions: [coin, tea, coffee, refund]
      sensors: [tray, lamp]

# Prices keep their zeros.
args: [round, 1.50, 007]
prices.txt: |
  1.50
stdout: |
  1.50

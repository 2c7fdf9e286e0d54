version: 1
confidence:
  intercept: 0

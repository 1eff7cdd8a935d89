schema: behavior-driven
stack: python

"""The checker of equations: runs the LaTeX of spec/, and compares it with the goldens.

It was written from spec/ alone, and holds no formula of the method.
"""

step-minus = { $label }: one fewer
step-plus = { $label }: one more

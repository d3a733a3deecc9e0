step-minus = { $label } : un de moins
step-plus = { $label } : un de plus

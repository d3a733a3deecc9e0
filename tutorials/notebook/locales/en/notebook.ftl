allowed = That move is allowed.
yes = Yes
no = No

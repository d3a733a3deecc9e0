"""What each module adds to the table. `widgets.table` stacks the painters of those in play."""

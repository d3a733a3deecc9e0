"""Tables, charts and the widget that shows them."""

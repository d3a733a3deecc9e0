person = { NAME($thing) }의 비용은 { $prices }이에요.
rank = 금화 { $cost }개에 승점 { $points }점
or = {" 또는 "}

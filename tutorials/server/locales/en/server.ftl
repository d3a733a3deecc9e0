description = Learn Puerto Rico 1897 and Port Royal by playing them.
needs-javascript = Two Ports needs JavaScript. Please switch it on, then reload.
resume = Continue
home = Go to Two Ports

loading = Two Ports
    .text = Setting the table…
away = Reconnecting…
    .text = Your place is saved. The page will carry on by itself.
idle = Taking a break?
    .text = Your place is saved. Continue whenever you are ready.
full = The harbour is full
    .text = Every berth is taken just now. Leave this page open: it will let you in as soon as one is free.
failed = Two Ports could not start
    .text = Your place is saved, and we are trying again. If this lasts, tell whoever runs this server.

missing = Nothing at this address
    .text = The link may be mistyped or cut short.
forbidden = This page is not open to you
    .text = It needs a link or a sign-in that this browser does not have.
refused = That did not work
    .text = The server could not answer this request. Please go back and try again.

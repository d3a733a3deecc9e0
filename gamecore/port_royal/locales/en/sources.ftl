faq = a French FAQ (read first-hand), citing the booklet, p. { $page }
published = the published rules and public summaries (second-hand)
ours = our own ruling

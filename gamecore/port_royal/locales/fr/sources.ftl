faq = une FAQ française (lue de première main), qui cite le livret, p. { $page }
published = les règles publiées et des résumés publics (seconde main)
ours = notre propre arbitrage

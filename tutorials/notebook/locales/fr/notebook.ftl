allowed = Ce coup est permis.
yes = Oui
no = Non

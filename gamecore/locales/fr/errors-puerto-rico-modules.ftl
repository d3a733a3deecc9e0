### Why a position with one of Puerto Rico’s modules cannot be used.

draft-over = phase : la sélection est finie dès que { $places } bâtiments sont retenus, qu’un personnage est choisi ou qu’un bâtiment est construit.
draft-places = drafted : ces bâtiments coûtent tous { $cost }, et le plateau n’en accueille que { $limit } : { $choices }.
citizens-among = { $where } : { $count }, c’est trop, car « { $key } » compte aussi les bourgeois et ne vaut que { $limit }.
smuggler-coins = roles.smuggler : on ne pose jamais de Pesos sur le Contrebandier.
smuggler-marker = smuggler.marker : { $value } a choisi le Contrebandier à ce tour, et détient donc le marqueur.
smuggler-captured = smuggler.captured : « { $value } » ne peut être réservé que si le Contrebandier figure parmi les personnages choisis, et que ce personnage n’y figure pas.
festival-goods = festival.goods : l’objectif compte 3 marchandises, et non { $count }.
festival-marker = { $where } : il ne reste aucune pièce pour tirer cet objectif. Indiquez-le sous « festival », avec le joueur qui l’a atteint.

tutorials = English and French tutorials that follow the alea booklets of 1897 (second-hand)
special = a computer version of the Special Edition (second-hand)
deluxe = a digest of the classic Deluxe booklet (second-hand)
buccaneer = a retailer’s account of the Buccaneer, the Smuggler’s classic forerunner (second-hand)

# The Special Edition's names, and other spellings that are understood when typed.
black-market: [Hidden Market]
trading-post: [Merchant Outpost]
statue: [Monument]
tailor-shop: [Large Tailor Shop, Jeweller]
bohio: [Guesthouse]
new-buildings: [The New Buildings]
citizens: [citizen, noble, The Nobles, Les Bourgeois]
smuggler: [The Smuggler, Buccaneer]

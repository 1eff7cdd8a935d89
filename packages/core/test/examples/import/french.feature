# language: fr
Fonctionnalité: Panier
  Scénario: Un article
    Soit un panier vide
    Quand j'ajoute 1 article
    Alors le total est 5

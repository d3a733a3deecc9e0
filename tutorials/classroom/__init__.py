"""Teaching a class: learners join by a code, and the teacher sees where they are and what troubles them."""

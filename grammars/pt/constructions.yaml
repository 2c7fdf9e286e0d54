version: 1
doc: Portuguese shares its constructions with Spanish.
include: rules/families/romance/iberian

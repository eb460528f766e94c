<tree name="Vine">
  <ivy/>
  <mesh edge_length="0.01" max_sides="6" leaf_layout="creased" root_flare="0"/>
</tree>

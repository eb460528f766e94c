<!-- An ordinary tree, with noise, pruning, lobes and flares. -->
<tree name="Broadleaf" scale_variation="0.1">
  <mesh edge_length="0.12" root_flare="0.5" lobe_depth="0.05" leaf_layout="cluster"/>
  <envelope bottom="2" top="12" width="11"/>
  <trunk length="11" radius="0.35" segments="10" noise="20" pull="0.3" base_forks="1"/>
  <level count="11" noise="35" pull="0.25" prune="0.8"/>
  <level count="7" segments="4" noise="30"/>
  <level count="3" segments="2">
    <leaves count="2" size="0.9"/>
  </level>
</tree>

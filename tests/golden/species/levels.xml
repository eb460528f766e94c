<!-- Takes every path through the level grower and the mesher. -->
<tree name="Levels">
  <envelope/>
  <roots forks="1"/>
  <mesh leaf_keep="0.9" leaf_tile="0.3"/>
  <trunk count="2" spread="0.5" base_forks="1" forks="1" radius_curve="0:1 1:0.2" fork_children="0.7"/>
  <level count="6" arrangement="whorled" whorl="3" bend="30" bend_back="20" density_curve="0:1 1:3"/>
  <level spacing="0.7" helix_angle="20" attraction="0.5" count_variation="0.3">
    <leaves arrangement="fan" count="3" offset="0.1" size_curve="0:1 1:0.5"/>
  </level>
  <level count="2" arrangement="opposite" segments="2">
    <leaves spacing="0.2" roll="20"/>
  </level>
  <stem id="9" points="1 0.5 0; 2 2 1"/>
  <edit id="2" length_scale="0.8" angle="12"/>
</tree>

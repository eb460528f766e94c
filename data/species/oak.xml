<?xml version="1.0" encoding="UTF-8"?>
<!-- An open-grown oak: a short, stout bole that breaks into crooked, spreading limbs. -->
<tree name="Oak">
  <wood wood_stiffness="9.3" wood_density="1026" leaf_load="0.06"/>
  <season bud_start="0.24" turn_start="0.68" fall_start="0.82" spring_color="#7f8f35"
          autumn_color_1="#9a8530" autumn_color_2="#96602a" autumn_color_3="#6e4524"/>
  <bark file="../barks/oak.xml"/>
  <spray file="../sprays/oak.xml"/>
  <mesh edge_length="0.14" max_sides="20" root_flare="0.55" root_flare_height="1.5" lobe_depth="0.04"
        leaf_layout="cluster" leaf_fold="42"/>
  <envelope bottom="2.2" top="15" width="16.5" profile="0:0.8 0.25:1 0.6:0.87 0.88:0.52 1:0.2"/>
  <trunk length="14" radius="0.46" segments="14" noise="20" noise_knots="8" noise_curve="0:0.2 0.25:0.5 0.6:1.4"
         radius_curve="0:1 0.25:0.9 0.6:0.45 0.9:0.12 1:0" base_forks="2" fork_start="0.25"
         fork_angle="34" fork_balance="0.5" fork_radius="0.68" fork_depth="1" fork_children="0.85" pull="0.3"/>
  <roots count="6" length="1.3" segments="4"/>
  <level count="11" start="0.2" end="0.94" angle="68" angle_curve="0:1.25 0.5:0.85 1:0.5" length_ratio="0.58"
         length_curve="0:1 0.4:0.75 1:0.3" radius_ratio="0.95" radius_power="1.3" segments="7" noise="36"
         noise_knots="6" pull="0.25"/>
  <level spacing="0.7" start="0.3" end="0.94" angle="55" length_ratio="0.42" length_curve="0:1 1:0.6"
         radius_ratio="0.75" segments="4" noise="36" pull="0.35" prune="0.6">
    <leaves count="1" start="0.9" angle="10" size="0.85"/>
  </level>
  <level spacing="0.4" start="0.35" end="0.9" length="0.8" length_curve="0:1 1:0.7" angle="55" radius="0.013"
         segments="2" noise="30" noise_knots="2" prune="0">
    <leaves count="2" start="0.1" end="0.9" angle="35" size="0.85"/>
  </level>
</tree>

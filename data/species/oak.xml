<?xml version="1.0" encoding="UTF-8"?>
<!-- An open-grown oak: a short, stout bole that breaks into crooked, spreading limbs. -->
<tree name="Oak">
  <wood wood_stiffness="9.3" wood_density="1026"/>
  <bark file="../barks/oak.xml"/>
  <spray file="../sprays/oak.xml"/>
  <mesh edge_length="0.13" max_sides="22" root_flare="0.55" root_flare_height="1.5" lobe_depth="0.035"/>
  <envelope bottom="2.2" top="16" width="15.5" profile="0:0.7 0.25:1 0.65:0.85 0.9:0.5 1:0.2"/>
  <trunk length="14" radius="0.44" segments="14" noise="16" noise_knots="7" noise_curve="0:0.3 0.3:0.6 1:1.5"
         radius_curve="0:1 0.3:0.85 0.6:0.45 0.9:0.12 1:0" base_forks="2" fork_start="0.27"
         fork_angle="32" fork_balance="0.4" fork_radius="0.68" fork_depth="1" fork_children="0.8" pull="0.3"/>
  <roots count="6" length="1.5" segments="4"/>
  <level count="12" start="0.2" end="0.96" angle="68" angle_curve="0:1.25 0.5:0.85 1:0.5" length_ratio="0.55"
         length_curve="0:1 0.4:0.8 1:0.32" radius_ratio="1" radius_power="1.35" segments="7" noise="34"
         noise_knots="6" pull="0.25"/>
  <level spacing="0.62" start="0.25" end="0.97" angle="52" length_ratio="0.42" length_curve="0:1 1:0.6"
         radius_ratio="0.75" segments="4" noise="32" pull="0.35" prune="0.6">
    <leaves count="2" start="0.85" size="0.75"/>
  </level>
  <level spacing="0.36" start="0.25" end="0.92" length="0.85" length_curve="0:1 1:0.7" angle="50" radius="0.012"
         segments="2" noise="26" noise_knots="2" prune="0">
    <leaves count="4" start="0.15" size="0.75"/>
  </level>
</tree>

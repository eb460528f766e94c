<?xml version="1.0" encoding="UTF-8"?>
<!-- A sugar maple: a short trunk and many rising limbs that fill a dense, upright oval. -->
<tree name="Maple">
  <wood wood_stiffness="10.7" wood_density="881" leaf_load="0.09"/>
  <season turn_start="0.62" spring_color="#82a036" autumn_color_1="#dcae2a" autumn_color_2="#dc6a1e"
          autumn_color_3="#b42c1a"/>
  <bark file="../barks/maple.xml"/>
  <spray file="../sprays/maple.xml"/>
  <mesh edge_length="0.11" max_sides="18" root_flare="0.55" root_flare_height="1.1" leaf_layout="cluster"
        leaf_fold="45"/>
  <envelope bottom="2" top="18" width="12" profile="0:0.6 0.3:1 0.65:0.85 0.9:0.45 1:0.15" roughness="0.08"/>
  <trunk length="17" radius="0.27" radius_curve="0:1 0.2:0.88 0.45:0.48 0.7:0.22 0.9:0.085 1:0"
         segments="13" noise="8" pull="0.6" base_forks="3" fork_start="0.2" fork_angle="24"
         fork_balance="0.4" fork_radius="0.58" fork_depth="1" fork_children="0.85"/>
  <roots count="5" length="0.9" segments="4"/>
  <level count="24" start="0.13" end="0.95" angle="60" angle_curve="0:1.3 0.4:0.9 1:0.55"
         length_ratio="0.36" length_curve="0:1.1 0.4:0.9 1:0.35" radius_ratio="0.9" radius_limit="0.85"
         segments="5" noise="16" pull="0.6"/>
  <level spacing="0.9" arrangement="opposite" start="0.35" end="0.92" rotate="90" angle="48"
         length_ratio="0.38" radius_ratio="0.75" segments="3" prune="0.6">
    <leaves count="1" start="0.9" angle="10" size="0.9"/>
  </level>
  <level spacing="0.45" start="0.35" end="0.88" length="0.7" radius="0.009" segments="1" prune="0">
    <leaves count="1" start="0.5" end="0.8" angle="25" size="0.9" droop="0.35"/>
  </level>
</tree>

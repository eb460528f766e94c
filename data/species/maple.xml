<?xml version="1.0" encoding="UTF-8"?>
<!-- A sugar maple: a short trunk and many rising limbs that fill a dense, upright oval. -->
<tree name="Maple">
  <wood wood_stiffness="10.7" wood_density="881" leaf_load="0.055"/>
  <season turn_start="0.62" spring_color="#82a036" autumn_color_1="#dcae2a" autumn_color_2="#dc6a1e"
          autumn_color_3="#b42c1a"/>
  <bark file="../barks/maple.xml"/>
  <spray file="../sprays/maple.xml"/>
  <mesh edge_length="0.1" max_sides="18" root_flare="0.55" root_flare_height="1.1" leaf_layout="cluster"
        leaf_fold="45" lobe_depth="0.045" junction_flare="0.7"/>
  <envelope bottom="2" top="18.8" width="12" profile="0:0.6 0.3:1 0.65:0.85 0.9:0.45 1:0.15"
            roughness="0.08"/>
  <trunk length="17" length_variation="0.03" radius="0.29"
         radius_curve="0:1 0.12:0.9 0.21:0.87 0.45:0.44 0.7:0.185 0.9:0.075 1:0" segments="13" noise="8"
         pull="0.6" base_forks="3" fork_start="0.2" fork_angle="24" fork_balance="0.4" fork_radius="0.6"
         fork_depth="1" fork_children="0.85"/>
  <level count="23" start="0.17" end="0.95" angle="60" angle_curve="0:1.3 0.4:0.9 1:0.55"
         length_ratio="0.36" length_curve="0:1.1 0.4:0.9 1:0.35" radius_ratio="0.9" radius_limit="0.85"
         segments="5" noise="16" pull="0.6" prune="0.85"/>
  <level spacing="0.95" arrangement="opposite" start="0.35" end="0.92" rotate="90" angle="48"
         length_ratio="0.38" radius_ratio="0.75" segments="3" prune="0.6">
    <leaves count="1" start="0.9" angle="10" size="1.1"/>
  </level>
  <level spacing="0.9" start="0.4" end="0.8" length="1.1" radius="0.011" segments="2" prune="0">
    <leaves count="2" start="0" end="0.8" angle="30" size="1.1" droop="0.35"/>
  </level>
  <impostor light="0.923 0.942 0.942" area="1.007" contrast="-0.009" noon="0.01" in_line="-0.021"/>
  <retouch lod="1" light="1.004 1.003 1.008" area="0.991" contrast="-0.003"/>
  <retouch lod="2" light="1.009 0.989 1.008" area="1.002" contrast="-0.016"/>
  <retouch lod="3" light="1.034 1.026 1.016" area="1.005" contrast="-0.03"/>
</tree>

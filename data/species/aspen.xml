<?xml version="1.0" encoding="UTF-8"?>
<!-- A quaking aspen: a tall, pale, clean pole with a narrow, rounded crown of short limbs. -->
<tree name="Aspen">
  <wood wood_stiffness="5.9" wood_density="801" leaf_load="0.042" leaf_flutter="3"/>
  <season turn_start="0.62" turn_length="0.12" fall_start="0.77" spring_color="#8aa648"
          autumn_color_1="#dcc030" autumn_color_2="#e6b020" autumn_color_3="#d88a1c"/>
  <bark file="../barks/aspen.xml"/>
  <spray file="../sprays/aspen.xml"/>
  <mesh edge_length="0.07" max_sides="14" root_flare="0.35" root_flare_height="0.7" bark_noise="0.025"
        leaf_layout="cluster" leaf_fold="40"/>
  <envelope bottom="4.6" top="17" width="5.6" profile="0:0.6 0.35:1 0.75:0.75 1:0.25" roughness="0.2"/>
  <trunk length="16.5" radius="0.13" radius_curve="0:1 0.1:0.91 0.45:0.56 0.9:0.1 1:0" segments="14"
         noise="5" noise_knots="8"/>
  <level count="52" start="0.33" end="0.97" angle="62" length_ratio="0.2" length_variation="0.3"
         length_curve="0:0.65 0.3:1 0.7:0.8 1:0.4" radius_ratio="1.2" radius_power="1" radius_limit="0.75"
         segments="5" noise="24" pull="0.8" prune="0.8"/>
  <level spacing="0.27" start="0.28" end="0.94" length_ratio="0.38" radius_ratio="0.8" segments="3"
         noise="25" pull="0.6" prune="0">
    <leaves count="1" start="0.6" end="0.9" angle="30" size="0.85" aspect="0.85"/>
  </level>
  <level spacing="0.45" start="0.35" end="0.75" length="0.6" radius="0.006" segments="2" prune="0">
    <leaves count="2" start="0" end="0.8" angle="30" size="0.85" aspect="0.85"/>
  </level>
  <impostor light="0.907 0.935 0.888" area="1.021" contrast="0.05" noon="-0.188" in_line="-0.097"/>
  <retouch lod="1" light="0.978 0.98 0.985" area="0.962" contrast="0.044"/>
  <retouch lod="2" light="0.973 0.967 0.971" area="1.007" contrast="-0.036"/>
  <retouch lod="3" light="1.013 1.009 0.987" area="1.029" contrast="-0.025"/>
</tree>

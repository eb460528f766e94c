<!-- English oak: lobed, almost stalkless leaves in rosettes at the ends of crooked twigs. -->
<spray length="1.05" resolution="448" twig_color="#51463a">
  <leaf outline="lobed" length="0.098" stalk="0.06" veins="0" color="#425f25" vein_color="#6f8540"/>
  <twig thickness="0.012" wander="22">
    <shoots spacing="0.125" start="0.1" end="0.8" angle="56" length="0.54" variation="0.45" length_curve="0:1 1:0.4"/>
    <shoots spacing="0.09" start="0.25" angle="54" length="0.36" variation="0.45"/>
    <shoots spacing="0.07" start="0.3" angle="55" length="0.4"/>
    <scatter at_tip="5" spacing="0.035" reach="0.14" angle="75" gap="0.4" curl="30"/>
  </twig>
</spray>

<scr:component xmlns:scr="http://www.osgi.org/xmlns/scr/v1.4.0" name="specimen.command.Stones" init="1">
  <implementation class="specimen.command.Stones"/>
  <service><provide interface="gomoku.api.cli.Command"/></service>
  <reference name="inputs" interface="gomoku.api.cli.PositionInputs" parameter="0"/>
</scr:component>
